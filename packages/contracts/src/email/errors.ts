export const emailErrors = {};
