// `npm run bench:bot`: the bot's strength. The tuner's seeds all start with "tune".
import { SKILLS } from '../../src/bot/strengths'
import { playAlone, playRound } from './botGames'

const GAMES = 10
const PIECES = 1000
const ROUNDS = 20

const sum = (games, field) => games.reduce((total, game) => total + Number(game[field]), 0)

function series(isPressed) {
  return Array.from({ length: GAMES }, (_, index) => {
    const game = playAlone({ seed: `bench ${index}`, pieces: PIECES, skill: SKILLS[5], isPressed })
    const attack = (game.attack / game.pieces).toFixed(3)
    console.log(
      `${isPressed ? 'Pressed' : 'Calm'} game ${index + 1}: ${game.pieces} pieces, ${attack} a piece`,
    )
    return game
  })
}

const calm = series(false)
const pressed = series(true)
const pieces = sum(calm, 'pieces')
const rows = [
  ['Games of 1,000 pieces survived', sum(calm, 'survived'), 10, Infinity],
  ['Rows of attack a piece', sum(calm, 'attack') / pieces, 0.8, Infinity],
  ['Survived with 2 rows every 3 pieces', sum(pressed, 'survived'), 8, Infinity],
  ['Thinking, ms a piece', sum(calm, 'thinking') / pieces, 0, 15],
]

for (const strength of [2, 3, 4, 5]) {
  let wins = 0
  for (let index = 0; index < ROUNDS; index++) {
    if (playRound(`bench ${index}`, [strength, strength - 1]) === 0) wins++
  }
  console.log(`Strength ${strength} won ${wins} of ${ROUNDS}`)
  rows.push([`Rounds of 20 won by ${strength} against ${strength - 1}`, wins, 15, Infinity])
}

const table = rows.map(([measure, value, least, most]) => ({
  measure,
  value: Number(value.toFixed(3)),
  goal: most === Infinity ? `${least} or more` : `${most} or less`,
  met: value >= least && value <= most,
}))
console.table(table)
process.exitCode = table.every(({ met }) => met) ? 0 : 1
