export const socialDetails = {};
