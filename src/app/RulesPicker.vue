<script setup lang="ts">
import { RULES_NAMES, type RulesName } from '../game/ruleSets'
import { t } from './texts'

const rules = defineModel<RulesName>({ required: true })
</script>

<template>
  <fieldset class="picker">
    <legend>{{ t('rules') }}</legend>
    <label v-for="name in RULES_NAMES" :key="name" class="card">
      <input v-model="rules" type="radio" name="rules" :value="name" />
      <strong>{{ t(name) }}</strong>
      <span>{{ t(`${name}About`) }}</span>
    </label>
  </fieldset>
</template>
