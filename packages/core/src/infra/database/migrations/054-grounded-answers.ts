export default `
SELECT;
`;
