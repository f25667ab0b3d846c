import type { Endpoint } from './endpoint/index.ts';
import * as api from './endpointTable.ts';

export const listEndpoints = (): { group: string; name: string; endpoint: Endpoint }[] =>
  Object.entries<Record<string, Endpoint>>(api).flatMap(([group, endpoints]) =>
    Object.entries(endpoints).map(([name, endpoint]) => ({ group, name: `${group}.${name}`, endpoint })),
  );
