export const savedNames = `
ALTER TABLE contacts ADD saved_name text;
`;
