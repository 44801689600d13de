import { buildPiece, cubeReady } from './dealer'
import type { Trigger } from './events'
import type { ResolvedOptions } from './options'
import { boardCells } from './position'
import { openStream } from './random'
import { RULE_SETS } from './ruleSets'
import { createShapeFactory } from './shapeFactory'
import { GARBAGE } from './shapes'
import { emptyState, type Memory, type Play, type State } from './state'
import { setAllList } from './well'

function freshMemory({ seed, handling, position }: ResolvedOptions): Memory {
  return {
    now: 0,
    handling,
    shapeStream: openStream(seed, 'shapes'),
    lookStream: openStream(seed, 'looks'),
    undealt: position?.queue ?? [],
    nextCubeId: 0,
    cubeReadyRotation: 0,
    heldPiece: null,
    aboveList: [],
    directions: [],
    shiftAt: 0,
    softDropping: false,
    fallingSince: 0,
    restingSince: null,
    movesSpent: 0,
    lowestReached: 0,
    lastMove: 'step',
    hardDropFrom: 0,
  }
}

function layBoard(play: Play, board: readonly string[]): void {
  const { options, factory, memory } = play
  const colorOf = (mark: string): string =>
    mark === GARBAGE.shape ? GARBAGE.color : factory.createShape(mark).cubeList[0]!.color
  const allList = boardCells(board, options).map(({ mark, left, top }) => {
    return { id: memory.nextCubeId++, left, top, shape: mark, color: colorOf(mark) }
  })
  setAllList(play, allList)
}

/** Sets a game up in `state`, ready to start: the board laid and the preview filled. */
export function setUp(options: ResolvedOptions, state: State, emit: Trigger): Play {
  const rules = RULE_SETS[options.rules]
  const factory = createShapeFactory(rules, options.shapes)
  const play = { options, rules, factory, state, memory: freshMemory(options), emit }
  if (state.status !== 'ready') emit('status', { status: 'ready' })
  Object.assign(state, emptyState(), { level: options.level })

  const { board = [], hold } = options.position ?? {}
  layBoard(play, board)
  if (hold && rules.actions.includes('hold')) {
    play.memory.heldPiece = buildPiece(play, hold)
    state.hold = hold
  }
  cubeReady(play)
  return play
}
