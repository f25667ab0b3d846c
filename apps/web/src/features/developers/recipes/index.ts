export { RecipesTab } from './RecipesTab.tsx';
