// A scout that walks, sneaks and vaults.
datablock ActorAnimationData(Scout)
{
   name[0] = "rest";
   actionType[0] = Root;

   name[1] = "walkAhead";
   actionType[1] = Move;
   stance[1] = Stand;
   moveSpeed[1] = Walk;
   velocityHandling[1] = Scale;
   groundTransform[1] = "0 1.5 0";

   name[2] = "walkLeft";
   actionType[2] = Move;
   stance[2] = Stand;
   moveSpeed[2] = Walk;
   groundTransform[2] = "-1 0 0";

   name[3] = "sneak ahead";
   actionType[3] = Move;
   stance[3] = Crouch;
   identifier[3] = 1;
   groundTransform[3] = "0 0.5 0";

   name[4] = "vault";
   actionType[4] = Mantle;
   velocityHandling[4] = AtLeast;
   groundTransform[4] = "0 1 1";
};
