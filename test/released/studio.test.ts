// The three keys that the studio of 0.2.0 kept in a browser, as it really wrote them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Device, formOf } from "../studio/device.ts";
import { inProject } from "../support/cli.ts";

const stored = JSON.parse(readFileSync(inProject("fixtures/released-0.2.0/studio-storage.json"), "utf8"));

test("its settings stay, and a poster's paper is the poster's alone", async () => {
  const device = new Device(stored);
  const { preferences, forms } = await device.reload(await device.open());
  expect(preferences.language).toBe("fr");
  expect(forms.chosen(formOf("sheet"))).toEqual({ dots: "8x8", title: "Games Night", paper: "a4" });
  expect(forms.settings(formOf("worksheet"))).toMatchObject({ level: "3", host: "Ms Oak", paper: "a4" });
  expect(forms.settings(formOf("poster")).paper).toBe("a2");
});

test("its event goes on from the same round, once, though two tabs open at one moment", async () => {
  const device = new Device(stored);
  await Promise.all([device.open(), device.open()]);
  const { events } = await device.open();
  expect(events.all().map(({ text }) => text)).toEqual([JSON.parse(stored["dotbox-event"]).file]);
  expect(events.all()[0].record.state.rounds).toHaveLength(2);
});

test("nothing of it is let go while the store is full", async () => {
  const device = new Device(stored);
  device.isFull = device.localStorage.isFull = true;
  expect((await device.open()).events.all()).toHaveLength(1);
  expect(Object.fromEntries(device.localStorage.items)).toEqual(stored);
});
