package dev.solvekit.testing;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds what breaks a program that was written against a released {@code api.txt}. Besides what is
 * gone, these are the additions that japicmp takes for harmless.
 */
final class ApiBreaks {
  /** The member lines of each released type, by its package line and its header line. */
  private final Map<String, Set<String>> released;

  private final List<String> breaks = new ArrayList<>();

  private ApiBreaks(Map<String, Set<String>> released) {
    this.released = released;
  }

  /** Returns a sentence for each break. */
  static List<String> between(String releasedListing, List<Class<?>> exportedNow) {
    ApiBreaks found = new ApiBreaks(membersByType(releasedListing));
    found.checkNothingIsGone(membersByType(ApiListing.of(exportedNow)));
    exportedNow.stream().filter(found::isReleased).forEach(found::checkAdditions);
    return found.breaks;
  }

  private static Map<String, Set<String>> membersByType(String listing) {
    Map<String, Set<String>> types = new LinkedHashMap<>();
    String inPackage = "";
    Set<String> members = new HashSet<>();
    for (String line : listing.lines().toList()) {
      if (line.startsWith("package ")) {
        inPackage = line;
      } else if (line.startsWith(" ")) {
        members.add(line.strip());
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        members = new HashSet<>();
        types.put(inPackage + ", " + line, members);
      }
    }
    return types;
  }

  private static String key(Class<?> type) {
    return "package " + type.getPackageName() + ", " + ApiListing.header(type);
  }

  private boolean isReleased(Class<?> type) {
    return released.containsKey(key(type));
  }

  private boolean isReleased(Method method) {
    return released
        .getOrDefault(key(method.getDeclaringClass()), Set.of())
        .contains(ApiListing.signature(method));
  }

  private void checkNothingIsGone(Map<String, Set<String>> now) {
    released.forEach((type, members) -> {
      if (!now.containsKey(type)) {
        breaks.add(type + ": gone, moved or changed");
        return;
      }
      members.stream()
          .filter(member -> !now.get(type).contains(member))
          .forEach(member -> breaks.add(type + ": gone or changed: " + member));
    });
  }

  private void checkAdditions(Class<?> type) {
    String where = key(type) + ": ";
    if (type.isEnum()) {
      ApiListing.members(type)
          .filter(member -> member.startsWith("static ") && !member.contains("("))
          .filter(constant -> !released.get(key(type)).contains(constant))
          .forEach(constant -> breaks.add(where + "a switch lacks the new constant " + constant));
    }
    if (type.isSealed() && Modifier.isAbstract(type.getModifiers())) {
      Arrays.stream(type.getPermittedSubclasses())
          .filter(subtype -> !isReleased(subtype))
          .forEach(subtype -> breaks.add(where + "a switch lacks the new " + subtype));
    }
    for (Method added : type.getDeclaredMethods()) {
      if (!Modifier.isPublic(added.getModifiers()) || added.isSynthetic() || isReleased(added)) {
        continue;
      }
      String signature = ApiListing.signature(added);
      if (type.isInterface() && !type.isSealed() && Modifier.isAbstract(added.getModifiers())) {
        breaks.add(where + "an implementation lacks the new " + signature);
      }
      if (Arrays.stream(type.getMethods())
          .anyMatch(old -> isReleased(old) && takeTheSameLambda(old, added))) {
        breaks.add(where + "a lambda becomes ambiguous by the new " + signature);
      }
    }
  }

  /** Whether only the interface that a lambda implements tells two overloads apart. */
  private static boolean takeTheSameLambda(Method old, Method added) {
    Class<?>[] ones = old.getParameterTypes();
    Class<?>[] others = added.getParameterTypes();
    return old.getName().equals(added.getName())
        && ones.length == others.length
        && IntStream.range(0, ones.length).anyMatch(i -> areRivals(ones[i], others[i]))
        && IntStream.range(0, ones.length)
            .allMatch(i -> areRivals(ones[i], others[i])
                || ones[i].isAssignableFrom(others[i])
                || others[i].isAssignableFrom(ones[i]));
  }

  private static boolean areRivals(Class<?> one, Class<?> other) {
    return one != other
        && lambdaArity(one).isPresent()
        && lambdaArity(one).equals(lambdaArity(other));
  }

  private static OptionalInt lambdaArity(Class<?> type) {
    List<Method> unimplemented = Arrays.stream(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()))
        .filter(method -> !ApiListing.OF_EVERY_OBJECT.contains(method.getName()))
        .toList();
    return type.isInterface() && unimplemented.size() == 1
        ? OptionalInt.of(unimplemented.get(0).getParameterCount())
        : OptionalInt.empty();
  }
}
