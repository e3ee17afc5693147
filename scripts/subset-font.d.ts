// The package has no types, and those published for it lack these options.
declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { keepFeatures: string[]; noHinting: boolean },
  ): Promise<Buffer>;
}
