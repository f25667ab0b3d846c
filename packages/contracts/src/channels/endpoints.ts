export { connectionEndpoints as connections } from './connectionEndpoints.ts';
