export const metaErrors = {};
