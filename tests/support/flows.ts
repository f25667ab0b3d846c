let serial = 0;

/** Steps that follow each other by `next`, unless they say otherwise. Each without an id gets its place as one. */
export function inLine(steps, starts = []) {
  const named = steps.map((step, place) => ({ id: `s${place}`, ...step }));
  return {
    starts,
    firstStepId: named[0].id,
    steps: named.map((step, place) => ({
      next: named[place + 1] ? { next: named[place + 1].id } : {},
      ...step,
    })),
  };
}

export const says = (text, more = {}) => ({ type: 'message', text, ...more });
export const asks = (text, expects, key?, more = {}) => ({
  type: 'question',
  text,
  expects,
  saveTo: key && { kind: key.startsWith('$') ? 'variable' : 'field', key: key.replace('$', '') },
  ...more,
});
export const does = (action, input = {}, more = {}) => ({ type: 'action', action, input, ...more });

export async function draw(admin, id, graph) {
  const { revision } = await admin.get(`/flows/${id}/draft`);
  return admin.put(`/flows/${id}/draft`, { revision, graph });
}

export async function givenDraft(admin, graph, name = `Fluxo ${++serial}`) {
  const flow = await admin.post('/flows', { name });
  return { ...flow, ...(await draw(admin, flow.id, graph)) };
}

export const givenFlow = async (admin, graph, name?) =>
  admin.post(`/flows/${(await givenDraft(admin, graph, name)).id}/publish`, {});
