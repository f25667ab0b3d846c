export const mailDetails = {};
