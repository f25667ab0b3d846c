export { assignmentEndpoints as assignment } from './assignment/index.ts';
export { botEndpoints as bots } from './bots/index.ts';
export { flowEndpoints as flows } from './flows/index.ts';
export { integrationEndpoints as integrations } from './integrations/index.ts';
export { queueOptionEndpoints as queueOptions } from './menus/index.ts';
export { macroEndpoints as macros } from './macros/index.ts';
export { recipeEndpoints as recipes } from './recipes/index.ts';
export { ruleEndpoints as rules } from './rules/index.ts';
