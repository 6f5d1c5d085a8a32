// Naming the twelve here keeps the package's other cards out of the bundle.
export { Cj, Ck, Cq, Dj, Dk, Dq, Hj, Hk, Hq, Sj, Sk, Sq } from "@letele/playing-cards/dist/index.esm.js";
