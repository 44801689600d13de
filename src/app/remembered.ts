import { shallowRef, watch, type Ref } from 'vue'

/** One of `choices`, the first at first, kept across visits where the browser allows it. */
export function useRemembered<T extends string>(name: string, choices: readonly T[]): Ref<T> {
  const key = `tetris-site:${name}`
  const choice: Ref<T> = shallowRef(choices[0]!)
  try {
    const kept = localStorage.getItem(key)
    choice.value = choices.find((each) => each === kept) ?? choice.value
  } catch {
    // Storage is denied: the choice lasts for this visit.
  }
  watch(choice, (value) => {
    try {
      localStorage.setItem(key, value)
    } catch {
      // Storage is denied or full: the same.
    }
  })
  return choice
}
