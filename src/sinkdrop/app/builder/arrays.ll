; Numba's memory manager, for one thread. It serves the arrays that kernels make for themselves.

%Block = type { i64, ptr, ptr, ptr } ; The count of references, two unused fields, and the data.

declare ptr @malloc(i32)
declare void @free(ptr)

define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {
  %bytes = trunc i64 %size to i32
  %total = add i32 %bytes, 64
  %block = call ptr @malloc(i32 %total)
  %failed = icmp eq ptr %block, null
  br i1 %failed, label %done, label %fill
fill:
  store i64 1, ptr %block
  %past = getelementptr i8, ptr %block, i32 64
  %data = call ptr @llvm.ptrmask.p0.i32(ptr %past, i32 -32)
  %field = getelementptr %Block, ptr %block, i32 0, i32 3
  store ptr %data, ptr %field
  br label %done
done:
  ret ptr %block
}

; Numba's own two are never inlined, because it prunes their calls in a pass that is not run here.
; Most calls are for a field of a record, which has no block. Inlined, those vanish, and the loops
; around them can be vectorised.

define void @NRT_incref(ptr %block) alwaysinline {
  %unowned = icmp eq ptr %block, null
  br i1 %unowned, label %done, label %count
count:
  %before = load i64, ptr %block
  %after = add i64 %before, 1
  store i64 %after, ptr %block
  br label %done
done:
  ret void
}

define void @NRT_decref(ptr %block) alwaysinline {
  %unowned = icmp eq ptr %block, null
  br i1 %unowned, label %done, label %count
count:
  %before = load i64, ptr %block
  %after = sub i64 %before, 1
  store i64 %after, ptr %block
  %last = icmp eq i64 %after, 0
  br i1 %last, label %release, label %done
release:
  call void @free(ptr %block)
  br label %done
done:
  ret void
}
