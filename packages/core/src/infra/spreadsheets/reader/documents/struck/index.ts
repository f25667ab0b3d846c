// Struck-out text is an old price, and hidden text a private note. The libraries would give both as any other.
export * from './doc.ts';
export * from './docx.ts';
export * from './pdf.ts';
export * from './xls.ts';
export * from './xlsx.ts';
