/** What a screen reader is told of a diagram. */
import type { diagramTexts } from '../../locales/en/diagram'
import type { Placeholders } from '../../root/texts/translator'
import { isEmpty, shapeOf, type PieceLists } from './pages'

export type DiagramText = (key: keyof typeof diagramTexts, values?: Placeholders) => string

/** Its name, the rows that hold a cube, and the held and next pieces. */
export function describeWell(
  name: string,
  grid: readonly string[],
  lists: PieceLists | undefined,
  t: DiagramText,
): string {
  const names = { '.': t('emptySquares'), X: t('greySquares') }
  const spoken = [name]
  grid.forEach((marks, top) => {
    if (isEmpty(marks)) return
    spoken.push(
      t('diagramRow', { row: `${grid.length - top}`, squares: describeRow(marks, names, t) }),
    )
  })
  for (const { label, shapes } of Object.values(lists ?? {}))
    if (shapes[0]) spoken.push(t('labelled', { label, value: shapes.join(' ') }))
  return spoken.join('. ')
}

/** "3 grey, 1 empty, 6 T" */
function describeRow(
  marks: string,
  names: Partial<Record<string, string>>,
  t: DiagramText,
): string {
  const runs: string[] = []
  for (let start = 0, end = 1; start < marks.length; end++) {
    const mark = marks[start]!
    if (marks[end] === mark) continue
    const shape = shapeOf(mark)
    const name = names[shape] ?? shape
    runs.push(`${end - start} ${shape === mark ? name : t('pickedOut', { name })}`)
    start = end
  }
  return runs.join(', ')
}
