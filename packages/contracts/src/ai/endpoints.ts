export { assistantEndpoints as assistant } from './assistant/index.ts';
export { promptEndpoints as prompts } from './prompts/index.ts';
