package dev.solvekit.unionfind;

import static dev.solvekit.unionfind.IdTable.NONE;

import dev.solvekit.core.internal.ByteHasher;

/** Slices of bytes and their ids: an {@link IdTable} whose keys lie in a {@link NameArena}. */
final class NameTable {
  final IdTable table = new IdTable();
  final NameArena arena = new NameArena();
  private final ByteHasher hasher;

  NameTable(long seed) {
    hasher = new ByteHasher(seed);
  }

  int hash(byte[] bytes, int offset, int length) {
    return IdTable.shorten(hasher.hash(bytes, offset, length));
  }

  /** Returns the id of a name, or {@link IdTable#NONE}. */
  int find(byte[] bytes, int offset, int length) {
    int hash = hash(bytes, offset, length);
    return table.idAt(slotOf(table.seek(hash), hash, bytes, offset, length));
  }

  int intern(byte[] bytes, int offset, int length) {
    table.reserve(1);
    int hash = hash(bytes, offset, length);
    return internFrom(table.seek(hash), hash, bytes, offset, length);
  }

  /** Interns a name for which room is reserved, and which lies in no slot before {@code start}. */
  int internFrom(int start, int hash, byte[] bytes, int offset, int length) {
    int slot = slotOf(start, hash, bytes, offset, length);
    int id = table.idAt(slot);
    if (id != NONE) {
      return id;
    }
    arena.add(bytes, offset, length);
    return table.add(slot, hash);
  }

  /** Returns the slot from {@code start} on that holds the name, or else the first empty one. */
  private int slotOf(int start, int hash, byte[] bytes, int offset, int length) {
    int slot = start;
    for (int id; (id = table.idAt(slot)) != NONE && !arena.matches(id, bytes, offset, length); ) {
      slot = table.seekFrom(slot + 1, hash);
    }
    return slot;
  }
}
