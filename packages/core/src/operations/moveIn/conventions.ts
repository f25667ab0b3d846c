export type Values = Record<string, unknown>;

export interface SourceTable {
  name: string;
  /** As a query names it. */
  relation: string;
  columns: string[];
  isNumbered: boolean;
  /** Null when the role may not read it. */
  rows: number | null;
}

/** How the system that is being left names things, and where it keeps its files. */
export interface Conventions {
  name: string;
  /** A database that lacks one of these tables is another system's. */
  essential: string[];
  companies: string;
  /** For a version that serves one company, and has no table for it. `datedBy` is the table that is as old as the install. */
  soleCompany?: { table: SourceTable; datedBy: string };
  columns: { company: string; createdAt: string; updatedAt: string };
  folder: {
    name: string;
    /** Where in it a file may be, the likeliest first. */
    pathsOf(named: string, place: { formerCompanyId: number; folder?: string }): string[];
  };
}
