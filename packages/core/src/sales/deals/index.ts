export * from './Deal.ts';
export * from './dealActions.ts';
export * from './dealConditions.ts';
export * from './dealUpkeep.ts';
export * from './dealVisibility.ts';
export * from './exportDeals.ts';
export * from './findDeals.ts';
export * from './saveDeal.ts';
