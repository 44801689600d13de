import { onMounted, shallowRef, watch, type Ref } from 'vue'

/** A part of the package that is fetched, in the browser, once `isNeeded` first holds. */
export function useLazy<T>(
  isNeeded: () => boolean,
  load: () => Promise<T>,
): Readonly<Ref<T | undefined>> {
  const part = shallowRef<T>()
  onMounted(() => {
    watch(
      isNeeded,
      async (needed) => {
        if (needed) part.value ??= await load()
      },
      { immediate: true },
    )
  })
  return part
}
