import { expect, it } from 'vitest'
import manifest from '../package.json'

// Every name here is a promise for good: a list may grow, and never shrink.
it('exports these entries and names, and needs only Vue', async () => {
  const names = async (entry) =>
    Object.keys(await import(`../src/${entry}.ts`))
      .sort()
      .join(' ')
  expect({
    entries: Object.keys(manifest.exports).join(' '),
    needs: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).join(' '),
    index: await names('index'),
    core: await names('core'),
    bot: await names('bot'),
    fumen: await names('fumen'),
  }).toMatchInlineSnapshot(`
    {
      "bot": "findPlacements suggest",
      "core": "createGame defineShape loadGame loadReplay",
      "entries": ". ./core ./bot ./fumen ./element ./style.css ./package.json",
      "fumen": "fromFumen toFumen",
      "index": "Tetris TetrisVersus defineShape useTetris",
      "needs": "vue",
    }
  `)
})
