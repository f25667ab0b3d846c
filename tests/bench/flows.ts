import { launchChromium } from '../browser/chromium.ts';
import { signedInPage } from './browser.ts';
import { stageOf } from './stage.ts';
import { median, percentile, timed } from './timing.ts';

const STEPS = 300;
const FRAMES = 180;

/** Menus of three, each option with a message before the next menu. Some of the last lead back to the first. */
function stepOf(n: number) {
  const to = (exit, target) => (target < STEPS ? { [exit]: `s${target}` } : {});
  const [menu, option] = [Math.floor(n / 4), n % 4];
  const text = `Passo ${n}: olá, {{firstName}}, como podemos ajudar hoje?`;
  if (option > 0)
    return {
      id: `s${n}`,
      type: 'message',
      text,
      next: { ...(n % 10 === 1 && to('next', 0)), ...to('next', 4 * (3 * menu + option)) },
    };
  const choices = ['a', 'b', 'c'].map((id) => ({ id, title: `Opção ${id}` }));
  return {
    id: `s${n}`,
    type: 'choice',
    text,
    choices,
    next: { ...to('a', n + 1), ...to('b', n + 2), ...to('c', n + 3) },
  };
}

/** In the page: moves the held pointer at every frame, and gives the time between frames. */
const timeFrames = ([x, y, frames]) =>
  new Promise<number[]>((resolve) => {
    const times = [];
    function next() {
      const n = times.push(performance.now());
      const at = { clientX: x + n, clientY: y + 60 * Math.sin(n / 15) };
      dispatchEvent(new MouseEvent('mousemove', { ...at, view: window, buttons: 1 }));
      if (n <= frames) requestAnimationFrame(next);
      else resolve(times.slice(1).map((time, place) => time - times[place]));
    }
    requestAnimationFrame(next);
  });

async function timeDrag(page, work: string) {
  const step = page.locator('.react-flow__node[data-id=s0]');
  const before = await step.boundingBox();
  const [x, y] = [before.x + before.width / 2, before.y + before.height / 8];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times = await page.evaluate(timeFrames, [x, y, FRAMES]);
  const { x: reached } = await step.boundingBox();
  await page.mouse.up();
  if (reached - before.x < FRAMES / 2) throw new Error('The step did not follow the pointer');
  return {
    work,
    result: `a frame every ${median(times).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)} ms`,
    target: 'p95 under 34 ms',
    isMet: percentile(times, 0.95) < 34,
  };
}

export async function measureFlows(install) {
  const browser = await launchChromium();
  try {
    const { admin } = await stageOf(install);
    await admin.put('/settings/singleSession', { value: 'disabled' });
    const { id } = await admin.post('/flows', { name: `Fluxo ${Date.now()}` });
    const { revision } = await admin.get(`/flows/${id}/draft`);
    const steps = Array.from({ length: STEPS }, (_, n) => stepOf(n));
    await admin.put(`/flows/${id}/draft`, { revision, graph: { firstStepId: 's0', steps } });

    const page = await signedInPage(browser, install, admin.email);
    await page.getByRole('navigation').first().waitFor();
    const opening = await timed(async () => {
      await page.goto(`${install.url}/flows/${id}`);
      await page.locator('.react-flow__node[data-id=s0]').waitFor();
    });
    await page.waitForTimeout(1000);
    const near = await timeDrag(page, `Dragging in a flow of ${STEPS} steps`);
    await page.getByLabel('Ver tudo').click();
    await page.waitForTimeout(2000);
    return [
      {
        work: `Loading the page and laying out ${STEPS} steps`,
        result: `${opening.toFixed(0)} ms`,
        target: 'under 5000 ms',
        isMet: opening < 5000,
      },
      near,
      await timeDrag(page, 'The same, zoomed all the way out'),
    ];
  } finally {
    await browser.close();
  }
}
