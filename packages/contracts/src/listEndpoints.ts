import * as api from './endpointTable.ts';
import type { Endpoint } from './infra/endpoint/index.ts';

export const listEndpoints = (): { group: string; name: string; endpoint: Endpoint }[] =>
  Object.entries<Record<string, Endpoint>>(api)
    .toSorted(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([group, endpoints]) =>
      Object.entries(endpoints).map(([name, endpoint]) => ({ group, name: `${group}.${name}`, endpoint })),
    );
