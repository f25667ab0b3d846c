export * from './endpoints.ts';
export * from './forAgents.ts';
export * from './graph.ts';
export * from './problems.ts';
export * from './problemWording.ts';
export { answerFieldOf, textsOfStep } from './stepProblems.ts';
export * from './steps.ts';
