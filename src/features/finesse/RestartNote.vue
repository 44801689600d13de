<script setup lang="ts">
import adviceStyles from '../../components/advice/advice.css?inline'
import { useStyles } from '../../components/useStyles'

defineProps<{ reason: string }>()
useStyles(adviceStyles)
</script>

<template>
  <div class="tvue-advice" aria-hidden="true">{{ reason }}</div>
</template>
