export { fileEndpoints as files } from './files/index.ts';
