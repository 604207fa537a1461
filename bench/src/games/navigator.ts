// Pixi reads `navigator` as it loads, and Node has one only from version 21.
if (!("navigator" in globalThis)) Object.assign(globalThis, { navigator: { userAgent: "" } });
