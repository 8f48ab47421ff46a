import { randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { skirmish } from '../formats/skirmish.ts';
import { layer, plainPng, points, TILES, tmx, uvtt } from '../formats/maps/files.ts';
import { expectAccessible } from './axe.ts';
import { type Player, test } from './player.ts';

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

async function openMenu({ page }: Player) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?renderer=canvas');
  await page.getByRole('button', { name: 'Saved battles' }).waitFor();
}

/** The share of a canvas that has the test picture's magenta. */
function magentaIn(page: Page, selector: string) {
  return page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) if (data[i]! > 180 && data[i + 1]! < 90 && data[i + 2]! > 180) count++;
    return (count * 4) / data.length;
  });
}

/** Two rooms, with a door between them. The bytes after the picture's end make it too long for a link. */
function rooms(closed: boolean): string {
  const image = Buffer.concat([Buffer.from(plainPng(), 'base64'), randomBytes(100_000)]).toString('base64');
  const line_of_sight = closed ? [points(4, 0, 4, 2), points(4, 3, 4, 5)] : [];
  return uvtt({ image, line_of_sight, portals: [{ bounds: points(4, 2, 4, 3), closed }] }, 8, 5);
}

test('a dropped Universal VTT file is the board, its walls block a shot, and the battle can be reopened', async ({
  player,
  page,
}) => {
  const fire = player.button(/^Fire/);
  const begin = async (closed: boolean) => {
    await drop(page, 'rooms.dd2vtt', rooms(closed));
    await expect.poll(() => magentaIn(page, '.import-view canvas')).toBeGreaterThan(0.5);
    await player.button('Play').click();
    await player.button('Begin').click();
    await player.myTurn();
  };
  // The seed "2" lets the person act first.
  await page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (values) =>
      values instanceof Uint32Array && values.length === 1 ? values.fill(2) : random(values);
  });
  await openMenu(player);
  await begin(false);
  await expect(fire).toBeEnabled();

  await begin(true);
  await expect(fire).toBeDisabled();
  await expect(fire).toContainText('No enemy in sight');
  await player.button('Pause menu').click();
  await player.button('Copy link').click();
  await expect(page.getByRole('dialog', { name: 'Too long for a link' })).toContainText('Export the file');

  await page.reload();
  await player.button(/^Continue/).click();
  await expect.poll(() => magentaIn(page, '.board canvas')).toBeGreaterThan(0.2);
});

test('a Tiled map asks for its tileset, takes terrain by tile and by layer, and goes to the editor, where a scenario can be dropped', async ({
  player,
  page,
}) => {
  await openMenu(player);
  await drop(page, 'slanted.tmx', tmx('', { orientation: 'isometric' }));
  await expect(page.getByRole('dialog', { name: 'slanted.tmx cannot be opened' })).toContainText('isometric');

  await drop(page, 'keep.tmx', tmx(layer('1,11,1,1,12,1'), {}, '<tileset firstgid="1" source="sets/stone.tsx"/>'));
  await expect(page.getByRole('dialog', { name: 'keep.tmx needs its tileset' })).toContainText('sets/stone.tsx');
  await drop(page, 'stone.tsx', `<tileset name="stone">${TILES}</tileset>`);
  const dialog = page.getByRole('dialog', { name: 'Import keep.tmx' });
  await expect(dialog).toContainText('No terrain is named for 2 kinds of tile');
  await dialog.getByRole('checkbox', { name: /^stone 10,/ }).check();
  await dialog.getByRole('combobox', { name: /^1 tile chosen/ }).selectOption('wall');
  await expect(dialog.getByRole('checkbox', { name: /^stone 10,.*wall$/ })).toBeVisible();
  await expectAccessible(page);
  await expect(dialog).toContainText('for 1 kind of tile');
  await dialog.getByRole('combobox', { name: /^Ground/ }).selectOption('rough');
  await expect(dialog).not.toContainText('No terrain is named');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('The old keep');
  await player.button('Open in editor').click();
  await expect(page).toHaveTitle(/The old keep/);

  const picture = { image: `data:image/png;base64,${plainPng()}`, area: [0, 0, 7, 2] };
  await drop(
    page,
    'own.json',
    JSON.stringify(skirmish(undefined, { map: { terrain: ['.......', '.......'], picture } })),
  );
  await expect.poll(() => magentaIn(page, '.import-view .preview')).toBeGreaterThan(0.5);
});
