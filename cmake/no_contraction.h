/* MSVC reads this before every source file. It has no flag that forbids a fused multiply-add under
   /fp:precise, and before Visual Studio 2022 allows one by default. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#else
#pragma fp_contract(off)
#endif
