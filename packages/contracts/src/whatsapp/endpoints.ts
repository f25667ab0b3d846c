export { cloudApiEndpoints as cloudApi } from './cloudApi/index.ts';
export { numberTestEndpoints as numberTests } from './numberTests/index.ts';
