/* How one game's moves, advice, ending and review are put into words. */

#pragma once

#include "play/hunch-session.h"

G_BEGIN_DECLS

/* Plain text. Any member may stay NULL, and the strings that are not const are freed. */
typedef struct
{
  char *title;
  /* Shown, and spoken too unless there is a text for the ear. */
  char *text;
  char *spoken;
  /* For advice: the label of the button that asks for more. */
  const char *next_label;
  /* For advice and reviews: the deduction that it names, as the topic of a lesson. */
  const char *topic;
} HunchPassage;

void hunch_passage_clear (HunchPassage *passage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HunchPassage, hunch_passage_clear)

typedef struct
{
  /* The text of these two goes in the status line. */
  void (*describe_move) (HunchGame *game, gconstpointer move, guint amount, HunchPassage *passage);
  void (*describe_refusal) (HunchGame *game, guint result, HunchPassage *passage);

  /* Called whenever the coach changes while it has a step. */
  void (*describe_advice) (HunchCoach *coach, HunchPassage *passage);
  void (*describe_ending) (HunchSession *session, HunchPassage *passage);
  /* Once it is ready. The title is about the whole game, and the text about the position. */
  void (*describe_review) (HunchReplay *replay, HunchPassage *passage);
  /* In a lesson: the task while there is no verdict, and then each verdict. */
  void (*describe_verdict) (HunchJudge *judge, HunchPassage *passage);
} HunchGameText;

/* Such as "Skill: 87". Each is NULL for HUNCH_UNRATED. */
char *hunch_describe_skill (int skill);
char *hunch_describe_luck (int luck);

G_END_DECLS
