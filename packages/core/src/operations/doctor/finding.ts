export interface Finding {
  state: 'ok' | 'warning' | 'failed';
  detail: string;
  remedy?: string;
}

export interface Check {
  look(): Promise<Finding>;
  /** For when `look` throws. */
  remedy: string;
}

export const fine = (detail: string): Finding => ({ state: 'ok', detail });
export const warning = (detail: string, remedy: string): Finding => ({ state: 'warning', detail, remedy });
export const failure = (detail: string, remedy: string): Finding => ({ state: 'failed', detail, remedy });
