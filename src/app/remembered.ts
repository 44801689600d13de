import { useStorage } from '@vueuse/core'
import { computed, type Ref } from 'vue'

/** Text kept across visits where the browser allows it, and for this visit where it does not. */
export function useRememberedText(name: string, initial = ''): Ref<string> {
  const options = { writeDefaults: false, listenToStorageChanges: false, onError() {} }
  return useStorage(`tetris-site:${name}`, initial, undefined, options)
}

/** One of `choices`, the first at first. */
export function useRemembered<T extends string>(name: string, choices: readonly T[]): Ref<T> {
  const kept = useRememberedText(name, choices[0])
  return computed({
    get: () => choices.find((choice) => choice === kept.value) ?? choices[0]!,
    set: (choice) => (kept.value = choice),
  })
}
