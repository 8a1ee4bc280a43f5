// The parts of three.js that the overlay uses. `npm run vendor` bundles them into vendor/three.js.

export {
  Box3, BufferGeometry, CanvasTexture, DirectionalLight, Float32BufferAttribute, HemisphereLight, Mesh, MeshStandardMaterial,
  PerspectiveCamera, PlaneGeometry, Quaternion, Scene, ShadowMaterial, SRGBColorSpace, Vector3, WebGLRenderer,
} from "three";
