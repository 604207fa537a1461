export async function loadImage(caller: string, source: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: source });
  await image.decode().catch((cause) => {
    throw new Error(`${caller}: could not load the image ${source.slice(0, 200)}.`, { cause });
  });
  return image;
}
