/** The props of the diagrams. These comments are what an editor shows. */
import type { PropType } from 'vue'
import type { Position } from '../../game/position'
import type { LookProps } from '../../root/props/props'

export interface DiagramLookProps extends Pick<
  LookProps,
  'size' | 'theme' | 'locale' | 'messages'
> {
  /** How many of the bottom rows to show. Default: one more than the tallest page needs, and at least 4. */
  rows?: number | `${number}`
  /** Flips it, and swaps J with L and S with Z. Default: `false`. */
  mirror?: boolean | 'true' | 'false'
  /** What a screen reader calls it. */
  label?: string
}

export interface TetrisDiagramProps extends DiagramLookProps {
  /**
   * Rows from the top, as a list or with white space between them. `.` or `_` is empty, `X` or `G` is
   * grey, and a shape's letter is its colour. A small letter is that cube, picked out.
   */
  board?: string | readonly string[]
  /** Positions, as `fromFumen` gives them. A `comment` is that page's caption. */
  pages?: readonly Position[]
}

export interface TetrisFumenProps extends DiagramLookProps {
  /** A fumen, or a link to one. */
  fumen?: string
}

/** `v-model:page`. */
export interface PageModel {
  /** The page shown, from 0. */
  page?: number | `${number}`
  pageModifiers?: object
  'onUpdate:page'?: (page: number) => void
}

/** The diagram checks each value itself. */
export const DIAGRAM_PROPS = {
  board: null,
  pages: null,
  page: null,
  rows: null,
  mirror: [Boolean, String] as PropType<DiagramLookProps['mirror']>,
  label: null,
  size: null,
  theme: null,
  locale: null,
  messages: null,
}

/** The listener is a prop, to tell whether the site controls the page. */
export const MODEL_PROPS = { pageModifiers: null, 'onUpdate:page': null }
