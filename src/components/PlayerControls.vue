<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import KeyLegend from './KeyLegend.vue'
import LazyPart from './LazyPart.vue'

const hasTouch = shallowRef(false)
onMounted(() => (hasTouch.value = navigator.maxTouchPoints > 0))
</script>

<template>
  <LazyPart :when="hasTouch" :load="() => import('./senses/TouchControls.vue')"
    ><KeyLegend
  /></LazyPart>
</template>
