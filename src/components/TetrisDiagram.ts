/**
 * One page of several, with its pager and its caption. It is all spans, because a browser ends a
 * served paragraph at a block, and the page would then hydrate wrongly.
 *
 * A page may have dozens. So each is one instance, with a render function and no watcher, which
 * takes a quarter less script than a template with `defineModel` and a child for the picture.
 */
import {
  computed,
  defineComponent,
  h,
  shallowRef,
  withDirectives,
  type ObjectDirective,
  type SlotsType,
  type VNode,
} from 'vue'
import { checkInteger } from '../game/check'
import { diagramTexts } from '../locales/en/diagram'
import type { CubeSlots } from '../root/props/parts'
import { injectDefaults } from '../root/props/plugin'
import { checkSize, checkTheme, createPropReader, fromAttribute } from '../root/props/propReader'
import { createSiteLocale } from '../root/texts/language'
import { createFormatter } from '../root/texts/translator'
import { useTranslations } from '../root/texts/useTranslations'
import { describeWell } from './diagram/describe'
import DiagramPager from './diagram/DiagramPager.vue'
import { cubesOf, gridOf, MAX_ROWS, mirrorShape, readPages, type Pages } from './diagram/pages'
import {
  DIAGRAM_PROPS,
  MODEL_PROPS,
  type DiagramLookProps,
  type PageModel,
  type TetrisDiagramProps,
} from './diagram/props'
import { WellPicture } from './diagram/WellPicture'

export default /* @__PURE__ */ defineComponent<
  TetrisDiagramProps & PageModel,
  { 'update:page'(page: number): true },
  string,
  SlotsType<CubeSlots>
>(
  (given, { emit, slots }) => {
    // The plugin's `size` and `rows` are meant for games.
    const { theme, locale, messages } = injectDefaults()
    const defaults: DiagramLookProps = { theme, locale, messages }
    const props = createPropReader<DiagramLookProps>((name) => given[name] ?? defaults[name])

    const siteLocale = createSiteLocale(props)
    const language = useTranslations(
      () => siteLocale.locale.value,
      (check) => props.read('messages', check),
      diagramTexts,
      // VitePress preloads all that a page can import in one step, which would be every language.
      async (wanted) => (await import('../root/texts/importLanguage')).importLanguage(wanted),
    )
    // A diagram cannot tell that it was served, so it always shows English while its language loads.
    language.show(true)
    const { t } = createFormatter(language.locale, diagramTexts, language)

    const content = computed(() => {
      try {
        return readPages(given.pages ?? [{ board: given.board ?? undefined }])
      } catch (error) {
        return (error as Error).message
      }
    })

    /** The reader's choice holds until the prop changes. */
    const chosen = computed(() => shallowRef(given.page))

    function turnTo(page: number): void {
      if (given.page === undefined || !given['onUpdate:page']) chosen.value.value = page
      emit('update:page', page)
    }

    const key = shallowRef(0)
    let observer: MutationObserver | undefined
    const vFigure: ObjectDirective<HTMLElement> = {
      mounted(figure) {
        observer = siteLocale.observe(figure)
        // A strict Content Security Policy refuses the styles of served HTML, but not those that Vue sets.
        if (figure.querySelector<HTMLElement>('.tvue-picture')?.style.length === 0) key.value = 1
      },
      beforeUnmount: () => observer?.disconnect(),
    }

    function renderFigure(children: VNode[], attributes?: object): VNode {
      const figure = {
        key: key.value,
        role: 'figure',
        class: 'tetris tvue-diagram',
        'data-theme': props.read('theme', checkTheme) ?? 'auto',
        ...attributes,
      }
      return withDirectives(h('span', figure, children), [[vFigure]])
    }

    function renderWell(
      { pages, columns, rows: rowsNeeded, hasPieces }: Pages,
      index: number,
    ): VNode {
      const page = pages[index]!
      const rows =
        props.read('rows', (value) => checkInteger('rows', fromAttribute(value), 1, MAX_ROWS)) ??
        rowsNeeded
      const isMirrored = props.flag('mirror')
      const grid = gridOf(page, columns, rows, isMirrored)
      const asShown = (shapes: readonly string[]): readonly string[] =>
        isMirrored ? shapes.map(mirrorShape) : shapes
      const lists = hasPieces
        ? {
            hold: { label: t('hold'), shapes: asShown(page.hold ? [page.hold] : []) },
            preview: { label: t('next'), shapes: asShown(page.queue) },
          }
        : undefined
      return WellPicture({
        columns,
        rows,
        cubes: cubesOf(grid),
        size: props.read('size', checkSize),
        cubeSlot: slots.cube,
        lists,
        label: describeWell(props.text('label') ?? t('diagram'), grid, lists, t),
        lang: language.locale(),
      })
    }

    return (): VNode => {
      if (typeof content.value === 'string')
        return renderFigure([
          h('span', { class: 'tvue-part tvue-problem', lang: 'en' }, content.value),
        ])

      const { pages, longest } = content.value
      const last = pages.length - 1
      const index = Math.min(Math.max(Math.trunc(Number(chosen.value.value)) || 0, 0), last)
      const children = [renderWell(content.value, index)]
      if (last)
        children.push(h(DiagramPager, { index, last, t, lang: language.locale(), onTurn: turnTo }))
      // It keeps the room of the longest caption, so that nothing below it moves.
      if (longest)
        children.push(
          h(
            'span',
            { class: 'tvue-part tvue-caption', 'aria-live': 'polite', 'data-longest': longest },
            [h('span', { class: 'tvue-comment' }, pages[index]!.comment)],
          ),
        )

      function onKeydown(event: KeyboardEvent): void {
        const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[
          event.key
        ]
        if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return
        event.preventDefault()
        event.stopPropagation()
        if (wanted !== index && pages[wanted]) turnTo(wanted)
      }
      return renderFigure(children, last ? { tabindex: -1, onKeydown } : undefined)
    }
  },
  {
    name: 'TetrisDiagram',
    props: { ...DIAGRAM_PROPS, ...MODEL_PROPS },
    emits: ['update:page'],
  },
)
