declare module 'box-intersect' {
  export default function boxIntersect(boxes: number[][]): number[][];
}
