export default `
ALTER TABLE connections ADD account_name text;
ALTER TABLE identities ADD label text;
`;
