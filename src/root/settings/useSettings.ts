import { computed, shallowRef, watchPostEffect, type ComputedRef, type Ref } from 'vue'
import { DEFAULT_HANDLING, HANDLING_NAMES, mergeHandling, type Handling } from '../../game/handling'
import type { GameOptions } from '../../game/options'
import { KICK_NAMES } from '../../game/pieces/kicks'
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from '../../input/keyBindings'
import { computedByValue } from '../../utils/computedByValue'
import type { Page } from '../page'
import { checkNames, checkTheme, fromAttribute, type PropReader } from '../props/propReader'
import { SETTINGS_GROUPS, type SettingsGroup } from '../props/props'
import { createSiteLocale } from '../texts/language'
import {
  DEFAULT_SETTINGS,
  PREVIEW_COUNTS,
  type SettingValues,
  type StoredSettings,
} from './settings'

/** A game's settings. What the player has stored wins over what the site's props say. */
export interface Settings {
  /** Only what the player has set. */
  readonly stored: Ref<StoredSettings>
  /** `undefined` removes a setting. */
  update(changes: StoredSettings): void
  /** The values that the props give, with defaults for the rest. */
  readonly fromProps: ComputedRef<SettingValues>
  readonly keysFromProps: ComputedRef<KeyBindings>
  /** The values that apply now. */
  readonly effective: ComputedRef<SettingValues>
  /** The groups of settings that the player is offered. */
  readonly groups: ComputedRef<readonly SettingsGroup[]>
  /** The site has turned the sound off, and offers no setting for it. */
  readonly isSilenced: ComputedRef<boolean>
  readonly isContest: ComputedRef<boolean>
  /** The stored gravity setting does not apply to this game. */
  readonly isGravityFixed: ComputedRef<boolean>
  /** The player would play without gravity, but this is a contest that has it. */
  readonly isGravityForced: ComputedRef<boolean>
  /** What the player's settings change in the next game. */
  readonly gameOptions: ComputedRef<GameOptions>
  readonly keys: ComputedRef<KeyBindings>
  readonly handling: ComputedRef<Handling>
  /** Stores one value. If it equals the site's value, the setting follows the props again. */
  set<Name extends keyof SettingValues>(name: Name, value: SettingValues[Name]): void
}

function checkGroups(given: unknown): readonly SettingsGroup[] {
  const value = fromAttribute(given)
  if (typeof value === 'boolean') return value ? SETTINGS_GROUPS : []
  return checkNames('settings', given, SETTINGS_GROUPS)
}

export function useSettings(
  props: PropReader,
  element: Readonly<Ref<HTMLElement | null | undefined>>,
  { ownsGravity = false }: Page,
): Settings {
  const stored = shallowRef<StoredSettings>({})
  const update = (changes: StoredSettings): void => {
    const entries = Object.entries({ ...stored.value, ...changes })
    stored.value = Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }
  const { locale: siteLocale, observe } = createSiteLocale(props)
  watchPostEffect((onCleanup) => {
    const observer = element.value && observe(element.value)
    onCleanup(() => observer?.disconnect())
  })

  const fromProps = computed((): SettingValues => {
    const theme = props.read('theme', checkTheme) ?? 'auto'
    return {
      ...DEFAULT_SETTINGS,
      ...props.read('handling', (given) => mergeHandling(DEFAULT_HANDLING, given)),
      theme,
      patterns: (stored.value.theme ?? theme) === 'contrast',
      sound: props.flag('sound') ?? DEFAULT_SETTINGS.sound,
      vibration: props.flag('vibration') ?? DEFAULT_SETTINGS.vibration,
      gestureHelp: props.flag('gestureHelp') ?? DEFAULT_SETTINGS.gestureHelp,
      locale: siteLocale.value,
      gravity: props.flag('gravity') ?? DEFAULT_SETTINGS.gravity,
      kicks: KICK_NAMES.find((name) => name === props.raw('kicks')) ?? DEFAULT_SETTINGS.kicks,
      previews: PREVIEW_COUNTS.find((count) => count === Number(props.raw('previews'))) ?? 'auto',
    }
  })
  const keysFromProps = computedByValue(
    () => props.read('keys', (given) => mergeKeys(DEFAULT_KEYS, given)) ?? DEFAULT_KEYS,
  )
  const groups = computedByValue(() => props.read('settings', checkGroups) ?? SETTINGS_GROUPS)
  const isSilenced = computed(() => !fromProps.value.sound && !groups.value.includes('sound'))
  const isContest = computed(() => props.flag('contest') ?? false)
  // Gravity is the only setting that changes the game itself, so a contest ignores it.
  const isGravityFixed = computed(() => isContest.value || ownsGravity)
  const effective = computed(() => ({
    ...fromProps.value,
    ...stored.value,
    ...(isSilenced.value && { sound: false }),
    ...(isGravityFixed.value && { gravity: fromProps.value.gravity }),
  }))
  const isGravityForced = computed(() => {
    const wantsNone = stored.value.gravity === false || stored.value.speech === 'full'
    return isContest.value && fromProps.value.gravity && wantsNone
  })

  return {
    stored,
    fromProps,
    keysFromProps,
    effective,
    groups,
    isSilenced,
    isContest,
    isGravityFixed,
    isGravityForced,
    gameOptions: computed(() => {
      const { gravity, kicks, previews } = effective.value
      return isContest.value
        ? {}
        : { gravity, kicks, previews: previews === 'auto' ? undefined : previews }
    }),
    keys: computedByValue(() => mergeKeys(keysFromProps.value, stored.value.keys ?? {})),
    handling: computedByValue(() => {
      const entries = HANDLING_NAMES.map((name) => [name, effective.value[name]])
      return Object.fromEntries(entries) as Handling
    }),
    update,
    set: (name, value) => update({ [name]: value === fromProps.value[name] ? undefined : value }),
  }
}
