import { h, render, toHandlerKey, type VNode } from 'vue'
import Tetris from '../components/Tetris.vue'
import { TOPICS } from '../game/events'
import type { TetrisHandle } from '../props/handle'
import styles from '../styles/index.css?inline'
import { kebabCase, parseAttribute, PROP_NAMES } from './attributes'

const HOST_STYLES = `
  :host { display: block; max-height: 100% }
  :host([size='fit']) { height: 100% }
  :host([hidden]) { display: none }`

const METHODS = [
  'start',
  'pause',
  'resume',
  'restart',
  'reset',
  'press',
  'release',
  'tap',
  'undo',
  'hint',
  'save',
  'load',
  'focus',
] as const

/** Vue's `defineCustomElement` would inject a `<style>`, which a strict policy refuses. */
export class TetrisGameElement extends HTMLElement {
  static readonly observedAttributes = PROP_NAMES.map(kebabCase)

  readonly #root = this.attachShadow({ mode: 'open' })
  readonly #props: Record<string, unknown> = {}
  readonly #listeners = Object.fromEntries(
    TOPICS.map((topic) => [
      toHandlerKey(topic),
      (detail: unknown) =>
        this.dispatchEvent(
          new CustomEvent(kebabCase(topic), { detail, bubbles: true, composed: true }),
        ),
    ]),
  )
  #vnode: VNode | undefined

  static {
    for (const name of PROP_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: TetrisGameElement) {
          return this.#props[name]
        },
        set(this: TetrisGameElement, value: unknown) {
          this.#set(name, value)
        },
      })
    }
    for (const name of METHODS) {
      Object.defineProperty(this.prototype, name, {
        value(this: TetrisGameElement, ...args: unknown[]) {
          return Reflect.apply(this.#game()[name], undefined, args)
        },
      })
    }
  }

  constructor() {
    super()
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(styles + HOST_STYLES)
    this.#root.adoptedStyleSheets = [sheet]
  }

  get state(): TetrisHandle['state'] {
    return this.#game().state
  }

  attributeChangedCallback(attribute: string, _: string | null, text: string | null): void {
    const name = PROP_NAMES.find((each) => kebabCase(each) === attribute)!
    this.#set(name, parseAttribute(name, text))
  }

  connectedCallback(): void {
    // A property that was set before this script loaded hides its accessor.
    for (const name of PROP_NAMES.filter((each) => Object.hasOwn(this, each))) {
      this.#set(name, Reflect.get(this, name))
      Reflect.deleteProperty(this, name)
    }
    this.#game()
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return
      render(null, this.#root)
      this.#vnode = undefined
    })
  }

  /** Renders at once, not in Vue's next tick, so that `el.seed = 7; el.start()` plays seed 7. */
  #render(): void {
    this.#vnode = h(Tetris, { ...this.#props, ...this.#listeners })
    render(this.#vnode, this.#root)
  }

  #set(name: string, value: unknown): void {
    this.#props[name] = value
    if (this.#vnode) this.#render()
  }

  #game(): TetrisHandle {
    if (!this.#vnode) this.#render()
    return this.#vnode!.component!.exposed as TetrisHandle
  }
}
