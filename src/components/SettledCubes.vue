<script setup lang="ts">
import { injectGame } from './context'
import CubeList from './CubeList.vue'

const { store } = injectGame()
</script>

<template>
  <div class="tetris-layer tetris-settled">
    <div class="tetris-origin">
      <CubeList :cubes="store.allList" />
    </div>
  </div>
</template>
