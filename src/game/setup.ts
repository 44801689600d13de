import { placeCube } from './cube'
import { buildPiece, cubeReady } from './dealer'
import type { Trigger } from './events'
import { refillDigRows } from './garbage'
import { MODES } from './modes'
import type { ResolvedOptions } from './options'
import { boardCells } from './position'
import { openStream } from './random'
import { RULE_SETS } from './ruleSets'
import { createShapeFactory } from './shapeFactory'
import { GARBAGE } from './shapes'
import { emptyState, type Journal, type Memory, type Play, type State } from './state'
import { setAllList } from './well'

function freshMemory({ seed, handling, position, countdown }: ResolvedOptions): Memory {
  return {
    now: 0 - countdown,
    handling,
    shapeStream: openStream(seed, 'shapes'),
    lookStream: openStream(seed, 'looks'),
    undealt: position?.queue ?? [],
    nextCubeId: 0,
    cubeReadyRotation: 0,
    heldPiece: null,
    aboveList: [],
    stackTop: 0,
    garbageStream: openStream(seed, 'garbage'),
    lastGap: null,
    waiting: [],
    digRows: [],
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

function freshJournal({ now }: Memory): Journal {
  return { tape: '', inputs: 0, lastInputAt: now, selfLocks: 0, turns: [] }
}

function layBoard(play: Play, board: readonly string[]): void {
  const { options, factory, memory } = play
  const colorOf = (mark: string): string =>
    mark === GARBAGE.shape ? GARBAGE.color : factory.createShape(mark).cubeList[0]!.color
  const allList = boardCells(board, options).map(({ mark, left, top }) =>
    placeCube({ id: memory.nextCubeId++, shape: mark, color: colorOf(mark) }, left, top),
  )
  setAllList(play, allList)
}

/** Sets a game up in `state`, ready to start: the board laid and the preview filled. */
export function setUp(options: ResolvedOptions, state: State, emit: Trigger): Play {
  const rules = RULE_SETS[options.rules]
  const factory = createShapeFactory(rules, options.shapes)
  const mode = MODES[options.mode]
  const memory = freshMemory(options)
  const help = { hinted: false, undone: false, forked: false }
  const play = {
    options,
    rules,
    mode,
    factory,
    state,
    memory,
    journal: freshJournal(memory),
    help,
    emit,
  }
  Object.assign(state, emptyState(), { level: options.level })
  if (mode.goal) state.remaining = options.goal! * (mode.goal.unit === 'seconds' ? 1000 : 1)

  const { board = [], hold } = options.position ?? {}
  layBoard(play, board)
  if (mode.goal?.unit === 'garbage') refillDigRows(play)
  if (hold && rules.actions.includes('hold')) {
    memory.heldPiece = buildPiece(play, hold)
    state.hold = hold
  }
  cubeReady(play)
  return play
}
