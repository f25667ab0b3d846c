import { qualifyLead, survey } from './flowRecipes.ts';
import { birthday, chaseCharge, followUp, route } from './ruleRecipes.ts';

/** Each installs an ordinary flow or rule, which is then the company's to change. */
export const recipes = { birthday, chaseCharge, followUp, qualifyLead, route, survey };
