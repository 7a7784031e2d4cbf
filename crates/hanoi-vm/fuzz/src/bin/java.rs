#![no_main]

use hanoi_vm::Language;
use hanoi_vm_fuzz::{exercise, mutate};

libfuzzer_sys::fuzz_target!(|data: &[u8]| exercise(&[Language::Java], data));
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate(data, size, most, seed)
});
