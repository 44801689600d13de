/** Whether the focus is on `element` or inside it, in a document or a shadow root. */
export function hasFocus(element: Element | null | undefined): boolean {
  return element?.contains((element.getRootNode() as Document).activeElement) ?? false
}
